<Scenario version="7"><Terrain patches="1"/></Scenario>
