from moonmoot.cli import main

main()
