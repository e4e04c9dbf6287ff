"""The entry point. It imports nothing until it can catch Ctrl+C."""


def run() -> None:
    try:
        from si_faq.cli import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
