"""Write validation dates and raise statuses, as far as the recorded checks allow."""
