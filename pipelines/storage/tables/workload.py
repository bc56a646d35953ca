"""The cognitive-load assistant's rules, offers and readings."""
