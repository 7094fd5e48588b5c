<Entity filtered="">
	<Footprint merge=""/>
	<Identity>
		<Classes datatype="tokens" replace="">Resource Carcass</Classes>
	</Identity>
	<Ownership merge=""/>
	<Position merge=""/>
	<ResourceSupply merge=""/>
	<Rot>
		<Rate>0.2</Rate>
	</Rot>
	<VisualActor merge=""/>
</Entity>
