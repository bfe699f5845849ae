* name: Owl
* about: Notices an enemy on any side, and turns to it.
fly:  F.look F.look F.look
      F.look F.look

* NUMBER counts the enemies in all
* four cells next to the robot.
look: N>0.face
      R G.fly

* One short loop does all the turns.
face: I.bite R G.look

bite: A.fly A.fly A.fly
      A.fly A.fly A.fly G.bite
