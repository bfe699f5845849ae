* name: Bulldog
* about: Spends half of its commands on one long bite.
walk: F.bump F.bump F.bump F.bump
      G.walk

bump: I.bite W.bump G.walk

* Every GOTO costs a blow. Head-on,
* the one who jumps less wins.
bite: A.walk A.walk A.walk A.walk
      A.walk A.walk A.walk A.walk
      A.walk A.walk G.bite
