* name: Bulldog
* about: Half of its commands are bites, one after another.
walk: F.bump F.bump F.bump F.bump
      G.walk

bump: I.bite W.bump G.walk

* Every GOTO wastes a tick. Head-on,
* the robot that jumps less wins.
bite: A.walk A.walk A.walk A.walk
      A.walk A.walk A.walk A.walk
      A.walk A.walk G.bite
