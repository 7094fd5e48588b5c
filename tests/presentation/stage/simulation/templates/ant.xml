<Entity>
	<Ant/>
</Entity>
