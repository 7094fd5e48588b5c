<Entity>
	<Lamp><Size>3</Size></Lamp>
	<Ownership/>
	<Position/>
</Entity>
