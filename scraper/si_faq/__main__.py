from si_faq.cli import main

main()
