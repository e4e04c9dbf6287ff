"""One module per `si-faq` command."""
