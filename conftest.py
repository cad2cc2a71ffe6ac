from companion.i18n.languages import compile_catalogues


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # once, before xdist starts its workers
        compile_catalogues()
