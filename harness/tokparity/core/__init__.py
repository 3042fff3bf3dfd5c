"""What all the rest speaks in: requests, outcomes, comparing, the report and its verdict."""
