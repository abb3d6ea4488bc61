import pytest

from runout.engine import _kernel


@pytest.fixture(params=["portable", "avx2"])
def either_path(request):
    """Run a test on the portable code, and again on the vector code where the CPU has it."""
    _kernel.use_avx2(request.param == "avx2")
    yield
    _kernel.use_avx2(True)
