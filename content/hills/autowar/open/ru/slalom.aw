* name: Слалом
* about: Идёт зигзагом: то направо, то налево.
* Зигзаг пересекает много рядов.
* Но на каждый поворот уходит
* такт, а энергии он не даёт.
weave: FORWARD.bump FORWARD.bump
       RIGHT.bump
       FORWARD.bump FORWARD.bump
       LEFT.bump GOTO.weave

* Врага кусаем, союзника обходим.
bump:  IFENEMY.bite
       WHERE.bump GOTO.weave

bite:  ATTACK.weave
       ATTACK.weave
       ATTACK.weave
       GOTO.bite
