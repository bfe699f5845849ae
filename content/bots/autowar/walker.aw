* Walks and multiplies. It never fights.
walk: F.turn F.turn F.turn G.walk  * each step earns 2 energy; at 100 it divides
turn: W                         * blocked: turn at random, then start again
