<!-- Slingers are paid for mostly in food, so with more of it they would be too cheap. -->
<Entity>
	<Cost>
		<Resources>
			<food op="add">10</food>
		</Resources>
	</Cost>
</Entity>
