"""`python -m nucleum.protocol.host` is another name for `python -m nucleum.bots.host`."""

from nucleum.bots.host import main

if __name__ == "__main__":
    main()
