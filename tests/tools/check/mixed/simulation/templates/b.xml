<Entity parent="corpsse"/> <!-- !error did you mean "corpses"? -->
