* name: Comet
* about: Every child turns aside and crosses the whole field.
* Turn, so as not to follow the parent.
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
