"""A seeded generator of triage cases. Its knowledge is model-written, and no clinician has reviewed it."""

from pocketlm.tasks.triage.synthetic.generator import generate

__all__ = ["generate"]
