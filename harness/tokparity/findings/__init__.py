"""From two outcomes to a cause: compare, reduce, name, and tell known from new."""
