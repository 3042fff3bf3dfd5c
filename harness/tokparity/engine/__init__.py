"""The one engine behind the command line, pytest and the nightly job."""
