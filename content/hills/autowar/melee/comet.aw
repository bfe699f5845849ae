* name: Comet
* about: Every newborn turns off and crosses the whole field.
* Leave the parent's lane for an empty one.
      R

* On a big field, growing fast matters most.
* So there is just one jump in 40 ticks.
fly:  F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump G.fly

bump: I.bite R.bump G.fly

bite: A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly G.bite
