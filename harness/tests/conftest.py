import os

# The tests start hundreds of workers, each of which would compile its sources anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Offline, a test that installs something should skip at once.
os.environ.setdefault("UV_HTTP_RETRIES", "0")
os.environ.setdefault("npm_config_fetch_retries", "0")
