<Entity>
<Health> <!-- !error needs the interface Position, because OnUpdate in simulation/components/Health.js uses it; add <Position> -->
	<Mxa>1</Mxa> <!-- !error did you mean <Max>? -->
	<Icon>art/hart.png</Icon> <!-- !warning did you mean "art/heart.png"? -->
	</Health>
</Entity>
