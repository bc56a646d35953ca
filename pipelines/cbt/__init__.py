"""CBT counselling: the diagnostician, the therapist and the simulated patient."""
