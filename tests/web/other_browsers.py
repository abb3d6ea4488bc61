"""The three calculators in Firefox and WebKit, in both builds. `make test-elsewhere` runs this."""

import shutil
from pathlib import Path

import pytest
from asking import ENDLESS
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from serving import runout_serve, static_host

# A question must stop in its own worker, and not by the worker's end, which takes ten seconds to come.
STOP_AND_ASK = """const [endless, done] = arguments;
const main = document.querySelector("[src$='main.js']").src;
import(new URL("../api/client.js", main)).then(async ({ post }) => {
  let ended = 0;
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () { ended++; terminate.call(this); };
  for (let round = 0; round < 2; round++) {
    const stop = new AbortController();
    await post("equity", endless, stop.signal, () => stop.abort()).catch(() => {});
  }
  done([(await post("rank", { cards: "AsKsQsJsTs" })).category, ended]);
});"""


def program(name):
    """Selenium would try to download a program that it is not given."""
    return shutil.which(name) or pytest.fail(f"{name} is missing; `make test-elsewhere` installs it")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path):
    with request.param() as driver:
        driver.set_window_size(1280, 1000)
        driver.set_script_timeout(120)
        yield driver
        driver.save_screenshot(tmp_path / "last.png")


def soon(driver, condition):
    return WebDriverWait(driver, 180, 0.5, [WebDriverException]).until(lambda _: condition())


def shows(driver, selector, *words):
    def text():
        return " ".join(element.text for element in driver.find_elements(By.CSS_SELECTOR, selector))

    soon(driver, lambda: all(word in text() for word in words))


def click(driver, name):
    path = f"//*[self::a or self::button][starts-with(@aria-label, '{name}') or starts-with(., '{name}')]"
    soon(driver, lambda: driver.find_element(By.XPATH, path).click() or True)


def write(driver, label, text):
    path = f"//input[@aria-label='{label}' or @id=//label[normalize-space()='{label}']/@for]"
    field = soon(driver, lambda: driver.find_element(By.XPATH, path))
    driver.execute_script("arguments[0].focus(); arguments[0].select()", field)
    webdriver.ActionChains(driver).send_keys(text).perform()


def walk(driver, url):
    driver.get(f"{url}/#/table?players=AsAh&players=QsQh&board=2c7d9hJs&v=1")
    write(driver, "Player 2", "KsKh")
    shows(driver, ".figures .equity dd", "95.5% 4.5%")  # two kings in 44 cards
    click(driver, "Deal the king of clubs")
    shows(driver, ".figures .equity dd", "0.0% 100.0%")
    driver.back()
    shows(driver, ".figures .equity dd", "95.5% 4.5%")

    click(driver, "Pot odds")
    write(driver, "Pot before the bet", "70")
    write(driver, "Bet", "15")
    shows(driver, ".answer", "15.0%")  # 15 to play for 100

    click(driver, "Fold equity")
    shows(driver, "h1", "Fold equity")
    write(driver, "Pot before the bet", "81")
    write(driver, "Bet", "19")
    shows(driver, ".answer", "19.0%")  # a bluff risks 19 to win 81
    assert driver.find_element(By.ID, "alerts").text == ""
    assert driver.execute_async_script(STOP_AND_ASK, ENDLESS) == ["straight flush", 0]


def test_on_the_server(driver):
    with runout_serve() as served:
        walk(driver, served.url)


def test_on_the_site_and_then_offline(driver):
    with static_host() as host:
        walk(driver, host.url)
        shows(driver, ".offline-use", "Ready for offline use.")
        host.down = True
        driver.get("about:blank")
        walk(driver, host.url)
        driver.get(f"{host.url}/#/table?players=AA&players=AA&board=&v=1")  # needs a file that comes later
        shows(driver, ".figures .equity dd", "50.0% 50.0%")
