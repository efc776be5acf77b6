"""Sound to meaning: endpointing, the recognisers, and the policy that acts, asks or ignores."""
