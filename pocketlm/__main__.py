from pocketlm.cli.app import main

main()
