<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1">
<general><mode>real</mode><gametype>Holdem NL €0,50/€1</gametype><tablename>Heath & Moor</tablename>
<tablecurrency>EUR</tablecurrency><currency>GBP</currency><nickname>Hero</nickname></general>
<game gamecode="501">
<general><startdate>18.05.2021 18:26:13</startdate><players>
<player seat="1" name="Hero" chips="€1 100" dealer="1" win="€24,90" bet="€18"/>
<player seat="3" name="Small" chips="€80" dealer="0" win="€0" bet="€0,50"/>
<player seat="5" name="Big" chips="€60" dealer="0" win="€0" bet="€6"/>
<player seat="6" name="" chips="€0" dealer="0" win="€0" bet="€0"/>
<player seat="8" name="Late" chips="€50" dealer="0" win="€0" bet="€1,50"/>
</players></general>
<round no="0">
<action no="3" player="Late" type="2" sum="€1,50"/>
<action no="1" player="Small" type="1" sum="€0,50"/>
<action no="2" player="Big" type="2" sum="€1"/>
</round>
<round no="1">
<cards type="Pocket" player="Hero">H10 HA</cards><cards type="Pocket" player="Big">X X</cards>
<action no="4" player="Late" type="4" sum="€0"/><action no="8" player="Late" type="0" sum="€0"/>
<action no="5" player="Hero" type="23" sum="€3"/><action no="9" player="Hero" type="3" sum="€3"/>
<action no="6" player="Small" type="0" sum="€0"/><action no="7" player="Big" type="23" sum="€6"/>
</round>
<round no="2"><cards type="Flop">SA D7 C2</cards>
<action no="10" player="Big" type="4" sum="€0"/><action no="12" player="Big" type="0" sum="€0"/>
<action no="11" player="Hero" type="5" sum="€12"/>
</round>
</game>
</session>
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="2">
<general><mode>real</mode><gametype>Holdem NL</gametype><nickname>Big</nickname>
<tournamentname>Nightly</tournamentname></general>
<game gamecode="502">
<general><startdate>20-Apr-2012 20:42:31</startdate><players>
<player seat="1" name="Small" chips="5,000" dealer="1" win="3,800" bet="5,000"/>
<player seat="2" name="Big" chips="1,200" dealer="0" win="2,400" bet="1,200"/>
</players></general>
<round no="0"><action no="1" player="Small" type="1" sum="100"/><action no="2" player="Big" type="2" sum="200"/></round>
<round no="1"><cards type="Pocket" player="Small">DK CQ</cards><cards type="Pocket" player="Big">S6 H6</cards>
<action no="3" player="Small" type="23" sum="5,000"/><action no="4" player="Big" type="7" sum="1,000"/></round>
<round no="2"><cards type="Flop">S2 D9 CJ</cards></round>
<round no="3"><cards type="Turn">H3</cards></round>
<round no="4"><cards type="River">C4</cards></round>
</game>
</session>
