from bullscows.cli import main

main()
