import pytest
from hypothesis import settings

from language.dictionary.index import HOME, ensure_index
from language.dictionary.lookup import Dictionary
from tests.harness.bot_api import BotApi
from tests.harness.model_api import KEY, ModelApi
from tests.harness.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


def pytest_configure():
    ensure_index(HOME)  # once for all tests, if the entries have changed since the install


@pytest.fixture(scope="session")
def dictionary():
    return Dictionary(ensure_index(HOME))


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server
    assert server.violations == []


@pytest.fixture
async def world(api, tmp_path):
    world = World(api, tmp_path)
    await world.start()
    yield world
    await world.stop()


@pytest.fixture
def chat(world):
    return world.chat()


@pytest.fixture
async def model(world):
    async with ModelApi() as server:
        await world.restart(LESENKA_LLM_URL=server.url, LESENKA_LLM_MODEL="scripted", LESENKA_LLM_KEY=KEY)
        yield server
    assert server.script == []
