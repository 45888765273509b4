from memjudge.cli import main

main()
