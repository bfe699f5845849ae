* name: Slalom
* about: Weaves right and left as it goes.
* A weaving path crosses many
* lanes. But each turn takes
* a tick, and earns nothing.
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
