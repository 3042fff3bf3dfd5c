import os

# The tests start hundreds of workers, each of which would compile its sources anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
