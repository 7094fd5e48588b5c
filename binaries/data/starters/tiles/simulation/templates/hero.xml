<Entity>
	<Hero>
		<Speed>6</Speed>
	</Hero>
	<Ownership/>
	<Position/>
</Entity>
