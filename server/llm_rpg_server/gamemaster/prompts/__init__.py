"""What each role's model is told. Every prompt opens with a constant prefix, which servers can cache."""
