<Entity>
	<Gatherer>
		<Rates>
			<forage op="mul">1.25</forage>
			<farm op="mul">1.25</farm>
			<meat op="mul">1.25</meat>
			<fish op="mul">1.25</fish>
		</Rates>
	</Gatherer>
</Entity>
