# Keeps two empty servers ready, ahead of demand.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: frogstep
spec:
  fleetName: frogstep
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 50
