<Entity>
	<ResourceSupply>
		<Amount op="add">80</Amount>
	</ResourceSupply>
</Entity>
