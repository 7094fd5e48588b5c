<Entity>
	<Tree/>
</Entity>
