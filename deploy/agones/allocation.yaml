# kubectl create -f deploy/agones/allocation.yaml -o jsonpath='{.status.address}:{.status.ports[0].port}'
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: frogstep
