"""`si-faq fetch` and `si-faq serve`, against a stand-in for Querki on loopback."""
