* name: Gnat
* about: A child gives its energy back, and leaves at once.
* A robot with 1 energy gains as much as a
* strong one. So give it all back, and go.
      T50.fly
* The parent is in the way: turn aside.
bump: I.bite W.bump

* Step, and wait a tick for the child's energy.
fly:  F.bump P.bite F.bump P.bite G.fly

bite: A.fly A.fly A.fly G.bite
