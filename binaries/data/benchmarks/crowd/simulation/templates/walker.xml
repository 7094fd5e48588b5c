<Entity>
	<Diary/>
	<Stamina/>
	<Walker>
		<Field>100</Field>
	</Walker>
</Entity>
