* name: Dart
* about: Half of its commands are steps, one after another.
* Every GOTO wastes a tick. With few
* of them, the army grows faster.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump G.run

bump: I.bite W.bump G.run

* Few commands are left for fighting.
bite: A.run A.run A.run G.bite
