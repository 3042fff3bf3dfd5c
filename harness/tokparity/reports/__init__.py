"""`report.json`, and every view that is drawn from it."""
