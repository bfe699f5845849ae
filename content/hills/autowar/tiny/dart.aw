* name: Dart
* about: Spends half of its commands on one long run.
* Every GOTO costs a step. With few
* of them, the army grows faster.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump G.run

bump: I.bite W.bump G.run

* Little is left for fighting.
bite: A.run A.run A.run G.bite
