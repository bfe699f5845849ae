* name: Slalom
* about: Walks in a zigzag, turning right and left.
* A zigzag crosses many rows.
* But each turn takes a tick,
* and gives no energy.
weave: FORWARD.bump FORWARD.bump
       RIGHT.bump
       FORWARD.bump FORWARD.bump
       LEFT.bump GOTO.weave

* Bite an enemy, avoid an ally.
bump:  IFENEMY.bite
       WHERE.bump GOTO.weave

bite:  ATTACK.weave
       ATTACK.weave
       ATTACK.weave
       GOTO.bite
