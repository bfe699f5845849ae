* name: Слалом
* about: Идёт змейкой: то вправо, то влево.
* Извилистый путь пересекает
* много дорожек. Но на поворот
* уходит такт без энергии.
weave: FORWARD.bump FORWARD.bump
       RIGHT.bump
       FORWARD.bump FORWARD.bump
       LEFT.bump GOTO.weave

* Врага кусаем, своего обходим.
bump:  IFENEMY.bite
       WHERE.bump GOTO.weave

bite:  ATTACK.weave
       ATTACK.weave
       ATTACK.weave
       GOTO.bite
