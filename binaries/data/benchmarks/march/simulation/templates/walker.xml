<Entity>
	<Obstruction><Unit/></Obstruction>
	<Ownership/>
	<Position/>
	<UnitMotion><WalkSpeed>9</WalkSpeed></UnitMotion>
	<Vision><Range>40</Range></Vision>
</Entity>
