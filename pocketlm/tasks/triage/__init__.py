"""Emergency-department triage."""
